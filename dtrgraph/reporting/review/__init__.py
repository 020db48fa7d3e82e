"""Expert review: the data behind the HTML report's explorer, and reviews that come back."""
