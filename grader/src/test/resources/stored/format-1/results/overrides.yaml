format: 1
up-to-size-4:
  adjust: 0.5
  reason: A clear README.
