/* OpenCL C, as `new` and `repro` look into it. The first line serves as the build options too. */
#include "source/declarations.h"
#include "source/includes.h"
#include "source/kernel_use.h"
#include "source/source_text.h"
#include "support.h"

static void check_layout(const Type *type)
{
    for (gsize c = 0; type && c < type->component_count; c++) {
        const Component *part = &type->components[c];
        g_assert_cmpuint(part->offset + scalar_info[part->scalar].size, <=, type->size);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *text = g_strndup((const char *)data, size);
    const char *bare = source_text_bare(text ? text : "", arena);
    g_autofree char *options = g_strndup(bare, strcspn(bare, "\n"));
    includes_option_directories(options, arena);

    const Declarations *declarations = declarations_read(bare, options, arena);
    check_layout(declarations_find(declarations, "item"));
    check_layout(declarations_find(declarations, "struct item"));

    const char *body = kernel_body(bare, "k", arena);
    g_assert_cmpint(kernel_use_of(body, "out"), >=, USE_READ);
    g_assert_cmpuint(kernel_dimensions(body), <=, 3);
    return 0;
}
