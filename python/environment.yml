# What scripts/test-python needs to build and check the package.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - actionlint
  - distributed
  - gymnasium>=1
  - mypy=1
  - numpy
  - pip
  - pybind11>=3.1
  - pytest
  - ruff=0.16
  - scikit-build-core
