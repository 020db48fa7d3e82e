- id: dtrgraph-audit
  name: dtrgraph audit
  description: Audit the decision models in a commit.
  entry: dtrgraph audit
  language: python
  files: (^|/)models/.*\.(ya?ml|json|amua)$|\.dtr\.ya?ml$
