"""The steps from a model to a picture of it.

`source` says what is drawn, `limbs` picks the part to show, `captions` words it, `columns` and
`rows` place it, and `painter` and `margins` make a `scene`, which `svg` and `dot` write out.
"""
