channels:
  - conda-forge
dependencies:
  - python=3.12
  - fonttools=4.67
  - numpy=2.5
  - pillow=12.3
  - py-opencv=5.0
  - pytorch-cpu=2.13
  - scikit-image=0.26
