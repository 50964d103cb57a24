/* A kernel's parameters as the driver reports them, and whether a launch agrees with them. */
#pragma once

#include "plan/plan.h"

typedef struct {
    char name[256], type[256]; /* both empty when the driver does not say */
    cl_kernel_arg_address_qualifier space;
} KernelParameter;

/* Of KernelParameter; NULL when the driver does not even give their number. */
GArray *signature_query(cl_kernel kernel);
/* NULL, or a message that shows the signature. */
char *signature_contradiction(const GArray *parameters, const char *kernel, const Step *launch);
