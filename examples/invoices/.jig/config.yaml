gate:
  # The compliance and craft passes need a model. This example runs without one.
  passes: []
