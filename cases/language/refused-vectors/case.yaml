about: >-
  Conversions between vector types, and components or literals that do not fit, are compile-time
  errors.
reference: OpenCL C 3.0, Vector Components
tags: [language, negative, build-only]
variants:
  MISTAKE:
    - {value: none, with: {REFUSED: false}}
    - {value: implicit_conversion, with: {REFUSED: true}}
    - {value: cast_between_vectors, with: {REFUSED: true}}
    - {value: scalar_of_higher_rank, with: {REFUSED: true}}
    - {value: literal_too_short, with: {REFUSED: true}}
    - {value: component_out_of_range, with: {REFUSED: true}}
    - {value: repeated_target, with: {REFUSED: true}}
    - {value: mixed_notation, with: {REFUSED: true}}
    - {value: address_of_component, with: {REFUSED: true}}
    - {value: as_type_of_other_size, with: {REFUSED: true}}
steps:
  - build: {source: kernel.cl, options: -cl-std=CL1.2 -D $MISTAKE, fails: $REFUSED}
