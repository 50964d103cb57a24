#include "worker/program_create.h"

#include "base/files.h"
#include "base/limits.h"
#include "worker/workspace.h"

typedef cl_program(CL_API_CALL *CreateWithIl)(cl_context, const void *, size_t, cl_int *);

/* Before OpenCL 2.1 the call is an extension's. */
static CreateWithIl find_il_entry_point(const Session *session)
{
    if (version_parse(json_get_text(session->description, "version")) >= 210)
        return clCreateProgramWithIL;
    return (CreateWithIl)clGetExtensionFunctionAddressForPlatform(session->platform,
                                                                  "clCreateProgramWithILKHR");
}

static bool create_from_il(Execution *execution, Program *program, const guchar *il, size_t size)
{
    CreateWithIl create = find_il_entry_point(execution->session);
    cl_int error = CL_INVALID_OPERATION;
    if (create)
        program->handle = create(execution->session->context, il, size, &error);
    return execution_call(execution, error, "clCreateProgramWithIL");
}

static bool create_from_bytes(Execution *execution, Program *program, const guchar *binary,
                              size_t size)
{
    const Session *session = execution->session;
    cl_int error;
    program->handle = clCreateProgramWithBinary(session->context, 1, &session->device, &size,
                                                &binary, NULL, &error);
    return execution_call(execution, error, "clCreateProgramWithBinary");
}

static bool create_from_file(Execution *execution, Program *program, const Source *source)
{
    g_auto(Diagnostics) diagnostics = {0};
    g_autoptr(GBytes) file = file_map(workspace_locate(source), LIMIT_TEXT_BYTES, &diagnostics);
    if (!file)
        return execution_refuse(execution, &diagnostics);
    gsize size;
    const guchar *bytes = g_bytes_get_data(file, &size);
    return source->is_binary ? create_from_bytes(execution, program, bytes, size)
                             : create_from_il(execution, program, bytes, size);
}

/* The program keeps its own copy, since it may outlive the plan. */
static Source *load_source(Program *program, const Source *source, bool more_follow,
                           Diagnostics *diagnostics)
{
    char *text = source->text
                     ? g_strdup(source->text)
                     : file_read_text(workspace_locate(source), LIMIT_TEXT_BYTES, diagnostics);
    if (!arena_take(program->arena, text))
        return NULL;
    /* The driver joins the files, so one saved with no last line end would run into the next. */
    if (more_follow && !g_str_has_suffix(text, "\n"))
        text = arena_take(program->arena, g_strconcat(text, "\n", NULL));
    Source *loaded = arena_alloc(program->arena, Source, 1);
    *loaded = (Source){.path = arena_printf(program->arena, "%s", source->path), .text = text};
    return loaded;
}

bool program_create_from_sources(Execution *execution, Program *program, const Source **sources,
                                 guint count)
{
    if (sources[0]->is_binary || source_is_il(sources[0]))
        return create_from_file(execution, program, sources[0]);
    g_auto(Diagnostics) diagnostics = {0};
    g_autofree const char **texts = g_new(const char *, count);
    for (guint i = 0; i < count; i++) {
        Source *loaded = load_source(program, sources[i], i + 1 < count, &diagnostics);
        if (!loaded)
            return execution_refuse(execution, &diagnostics);
        g_ptr_array_add(program->sources, loaded);
        texts[i] = loaded->text;
    }
    cl_int error;
    program->handle =
        clCreateProgramWithSource(execution->session->context, count, texts, NULL, &error);
    return execution_call(execution, error, "clCreateProgramWithSource");
}

bool program_create_from_binary(Execution *execution, Program *program, const Program *original)
{
    size_t size = 0;
    cl_int error =
        clGetProgramInfo(original->handle, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL);
    if (!execution_call(execution, error, "clGetProgramInfo"))
        return false;
    guchar *binary = arena_take(execution->arena, g_try_malloc(size));
    if (!binary) {
        execution_fail(execution, "reload", "the driver gives a binary of %zu bytes", size);
        return false;
    }
    error = clGetProgramInfo(original->handle, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL);
    if (!execution_call(execution, error, "clGetProgramInfo"))
        return false;
    program->may_flush = original->may_flush;
    return create_from_bytes(execution, program, binary, size);
}
