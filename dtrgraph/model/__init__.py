"""What a problem is: graph attributes, declarations, parameters, expressions and regimes."""
