/* Each of these adds the cases of one directory under cases/ to the tree. */
#pragma once

void add_common_cases(void);
void add_conversion_cases(void);
void add_geometric_cases(void);
void add_integer_cases(void);
void add_load_store_cases(void);
void add_math_cases(void);
void add_reinterpret_cases(void);
void add_relational_cases(void);
void add_shuffle_cases(void);
