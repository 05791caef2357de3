name: Split, in two
source: A round of our own
validation: custom
limits:
  memory: 512
