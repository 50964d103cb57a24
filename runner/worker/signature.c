#include "worker/signature.h"

GArray *signature_query(cl_kernel kernel)
{
    cl_uint count = 0;
    if (clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL) || count > 65536)
        return NULL;
    GArray *parameters = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(KernelParameter)), count);
    for (cl_uint i = 0; i < count; i++) {
        KernelParameter parameter = {0};
        if (clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof parameter.space,
                               &parameter.space, NULL) ||
            clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_TYPE_NAME, sizeof parameter.type - 1,
                               parameter.type, NULL) ||
            clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_NAME, sizeof parameter.name - 1,
                               parameter.name, NULL))
            continue;
        g_array_index(parameters, KernelParameter, i) = parameter;
    }
    return parameters;
}

static bool is_pointer(const KernelParameter *parameter)
{
    return strchr(parameter->type, '*');
}

static bool is_image(const KernelParameter *parameter)
{
    return g_str_has_prefix(parameter->type, "image") && g_str_has_suffix(parameter->type, "_t");
}

/* NULL for a struct, void or a typedef name, about which the driver says too little. */
static const Type *builtin_type(const KernelParameter *parameter)
{
    g_autofree char *name = g_strchomp(g_strndup(parameter->type, strcspn(parameter->type, "*")));
    return type_builtin(name);
}

static bool image_fits(const KernelParameter *parameter, const Memory *image)
{
    g_autofree char *kind =
        g_strconcat(named_name(opencl_image_kinds, image->image_kind), "_t", NULL);
    if (is_image(parameter))
        return g_str_equal(parameter->type, kind) || strstr(parameter->type, "depth");
    return !is_pointer(parameter) && !builtin_type(parameter);
}

static bool fits(const KernelParameter *parameter, const Argument *argument, bool untyped)
{
    const Type *type = builtin_type(parameter);
    if (argument->memory && argument->memory->image_kind)
        return image_fits(parameter, argument->memory);
    if (is_image(parameter))
        return false;
    if (argument->kind == ARGUMENT_SAMPLER)
        return !type && !is_pointer(parameter);
    if ((type && type != argument->type && !untyped) || g_str_equal(parameter->type, "sampler_t"))
        return false;
    if (argument->kind == ARGUMENT_VALUE)
        return !is_pointer(parameter);
    if (argument->kind == ARGUMENT_LOCAL_OR_NULL)
        return is_pointer(parameter);
    if (argument->kind == ARGUMENT_LOCAL)
        return parameter->space == CL_KERNEL_ARG_ADDRESS_LOCAL;
    return parameter->space == CL_KERNEL_ARG_ADDRESS_GLOBAL ||
           parameter->space == CL_KERNEL_ARG_ADDRESS_CONSTANT;
}

static char *format_signature(const GArray *parameters, const char *kernel)
{
    static const Named spaces[] = {{"global ", CL_KERNEL_ARG_ADDRESS_GLOBAL},
                                   {"local ", CL_KERNEL_ARG_ADDRESS_LOCAL},
                                   {"constant ", CL_KERNEL_ARG_ADDRESS_CONSTANT},
                                   {NULL, 0}};
    GString *text = g_string_new(NULL);
    g_string_printf(text, "kernel void %s(", kernel);
    for (guint i = 0; i < parameters->len; i++) {
        const KernelParameter *parameter = &g_array_index(parameters, KernelParameter, i);
        const char *space = is_pointer(parameter) ? named_name(spaces, parameter->space) : NULL;
        g_string_append_printf(text, "%s%s%s %s", i ? ", " : "", space ? space : "",
                               *parameter->type ? parameter->type : "?", parameter->name);
    }
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

static guint position_of_name(const GArray *parameters, const char *name)
{
    guint i = 0;
    while (i < parameters->len &&
           !g_str_equal(g_array_index(parameters, KernelParameter, i).name, name))
        i++;
    return i;
}

/* Names need not be the kernel's; but the kernel's own names in another order are a slip. */
static bool uses_kernel_names(const GArray *parameters, const Step *launch)
{
    for (guint i = 0; i < launch->arguments->len; i++) {
        const Argument *argument = launch->arguments->pdata[i];
        if (position_of_name(parameters, argument->name) == parameters->len)
            return false;
    }
    return true;
}

static char *find_problem(const GArray *parameters, const Step *launch, Position *where)
{
    guint count = launch->arguments->len;
    if (count != parameters->len)
        return g_strdup_printf("the case gives %u argument%s, but the kernel takes %u", count,
                               plural(count), parameters->len);
    bool by_name = !launch->untyped && uses_kernel_names(parameters, launch);
    for (guint i = 0; i < count; i++) {
        const KernelParameter *parameter = &g_array_index(parameters, KernelParameter, i);
        const Argument *argument = launch->arguments->pdata[i];
        *where = argument->where;
        if (by_name && !g_str_equal(argument->name, parameter->name))
            return g_strdup_printf("'%s' is out of the kernel's order", argument->name);
        if (*parameter->type && !fits(parameter, argument, launch->untyped))
            return g_strdup_printf("'%s' is not of the kind or type of the kernel's parameter %u",
                                   argument->name, i + 1);
    }
    return NULL;
}

char *signature_contradiction(const GArray *parameters, const char *kernel, const Step *launch)
{
    Position where = launch->where;
    g_autofree char *problem = find_problem(parameters, launch, &where);
    if (!problem)
        return NULL;
    g_autofree char *signature = format_signature(parameters, kernel);
    return g_strdup_printf("%s:%u:%u: %s\n  %s", where.file, where.line, where.column, problem,
                           signature);
}
