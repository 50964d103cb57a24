#include "record/recording.h"

#include "base/files.h"
#include "base/limits.h"
#include "compare/printed.h"
#include "protocol/order.h"
#include "suite/manifest.h"

typedef struct {
    Recording *recording;
    Arena *arena;
    Diagnostics *diagnostics;
    const char *scratch;
    GArray *tasks;
    guint run;
    Result **results[SAMPLE_RUNS]; /* by task */
} Recorder;

static gsize task_index(const Recorder *recorder, const Task *task)
{
    return task - (const Task *)(void *)recorder->tasks->data;
}

static char *outputs_directory(void *data, const Task *task)
{
    const Recorder *recorder = data;
    return g_strdup_printf("%s/record-%u-%zu", recorder->scratch, recorder->run,
                           task_index(recorder, task));
}

static bool keep_result(void *data, const Task *task, Result *result)
{
    Recorder *recorder = data;
    recorder->results[recorder->run][task_index(recorder, task)] =
        arena_adopt(recorder->arena, result, (GDestroyNotify)result_free);
    return true;
}

static bool any_fault(const Recorder *recorder)
{
    for (guint i = 0; i < recorder->tasks->len; i++) {
        const Result *result = recorder->results[0][i];
        if (result && result->status > STATUS_SKIP)
            return true;
    }
    return false;
}

static Golden *find_golden(Recorder *recorder, const char *path)
{
    GPtrArray *goldens = recorder->recording->goldens;
    for (guint i = 0; i < goldens->len; i++)
        if (g_str_equal(((Golden *)goldens->pdata[i])->path, path))
            return goldens->pdata[i];
    Golden *golden = arena_alloc(recorder->arena, Golden, 1);
    *golden = (Golden){.path = path, .samples = arena_list(recorder->arena)};
    g_ptr_array_add(goldens, golden);
    return golden;
}

static Sample *add_sample(Recorder *recorder, Golden *golden, const Task *task)
{
    Sample *sample = arena_alloc(recorder->arena, Sample, 1);
    const char *variant = task->variant->name, *id = target_id(task->target);
    *sample = (Sample){
        .target = task->target,
        .variant = variant,
        .label = variant ? arena_printf(recorder->arena, "%s [%s]", id, variant) : id,
    };
    g_ptr_array_add(golden->samples, sample);
    return sample;
}

static const char *output_path(const Recorder *recorder, const Task *task, guint run,
                               const char *name)
{
    const Result *result = recorder->results[run][task_index(recorder, task)];
    return arena_printf(recorder->arena, "%s/%s", result->outputs ? result->outputs : "", name);
}

static void load_memory(Recorder *recorder, const Task *task, const char *name, Sample *sample)
{
    const Result *first = recorder->results[0][task_index(recorder, task)];
    sample->flushing = json_get_integer(first->details, name);
    for (guint run = 0; run < SAMPLE_RUNS; run++) {
        const char *path = output_path(recorder, task, run, name);
        GBytes *file = file_map(path, LIMIT_BUFFER_BYTES, recorder->diagnostics);
        if (!arena_adopt(recorder->arena, file, (GDestroyNotify)g_bytes_unref))
            continue;
        gsize size;
        sample->bytes[run] = g_bytes_get_data(file, &size);
        if (size != memory_bytes(sample->memory))
            diagnose(recorder->diagnostics, POSITION_OF_FILE(task->entry->location.path),
                     "changed while it was being recorded");
    }
}

static GArray *load_printed(Recorder *recorder, const Task *task, const Plan *plan, guint run)
{
    GArray *launches = arena_adopt(recorder->arena, g_array_new(FALSE, FALSE, sizeof(Printed)),
                                   (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < plan->steps->len; i++) {
        const Step *step = plan->steps->pdata[i];
        if (step->kind != STEP_LAUNCH || step->must_fail)
            continue;
        g_autofree char *name = g_strdup_printf(RECORDED_PRINTF, launches->len);
        char *text = file_read_text(output_path(recorder, task, run, name), LIMIT_TEXT_BYTES,
                                    recorder->diagnostics);
        Printed printed = {arena_take(recorder->arena, text), step_work_items(step) > 1};
        g_array_append_val(launches, printed);
    }
    return launches;
}

static bool is_input(const Plan *plan, const char *path)
{
    return text_list_contains(plan->files, path) || g_str_has_suffix(path, "/" MANIFEST_NAME);
}

/* `task` is NULL for one that did not run, whose goldens are only noted. */
static void gather_launch(Recorder *recorder, const Task *task, const Plan *plan, guint step_index)
{
    const Step *step = plan->steps->pdata[step_index];
    for (guint a = 0; !step->must_fail && a < step->arguments->len; a++) {
        const Argument *argument = step->arguments->pdata[a];
        for (guint c = 0; c < argument->checks->len; c++) {
            const Expectation *expectation = argument->checks->pdata[c];
            if (!expectation->golden_path)
                continue;
            Golden *golden = find_golden(recorder, expectation->golden_path);
            golden->is_input |= is_input(plan, golden->path);
            if (!task)
                continue;
            Sample *sample = add_sample(recorder, golden, task);
            sample->memory = argument->memory;
            sample->rules = expectation->rules;
            g_autofree char *name = g_strdup_printf(RECORDED_MEMORY, step_index, a, c);
            load_memory(recorder, task, name, sample);
        }
    }
}

static void gather(Recorder *recorder, const Task *task, const Plan *plan)
{
    for (guint i = 0; i < plan->steps->len; i++)
        gather_launch(recorder, task, plan, i);
    if (!task || !plan->printed_path)
        return;
    Golden *golden = find_golden(recorder, plan->printed_path);
    golden->is_printed = true;
    Sample *sample = add_sample(recorder, golden, task);
    for (guint run = 0; run < SAMPLE_RUNS; run++)
        sample->printed[run] = load_printed(recorder, task, plan, run);
}

/* Returns whether both runs of the task were made and passed. */
static bool note_outcome(Recorder *recorder, guint task)
{
    for (guint run = 0; run < SAMPLE_RUNS; run++) {
        Result *result = recorder->results[run][task];
        if (result && result->status != STATUS_PASS)
            g_ptr_array_add(recorder->recording->remarks, result);
        if (!result || result->status != STATUS_PASS)
            return false;
    }
    recorder->recording->passed++;
    return true;
}

static void gather_all(Recorder *recorder, const Entry *entry)
{
    Arena *arena = recorder->arena;
    const Case *opened = case_open(&entry->location, arena, recorder->diagnostics);
    for (guint v = 0; opened && v < entry->variants->len; v++) {
        const Variant *variant = entry_variant(entry, v);
        const Plan *plan =
            case_plan(opened, variant->index, PLAN_RECORD, arena, recorder->diagnostics);
        for (guint i = 0; plan && i < recorder->tasks->len; i++) {
            const Task *task = &g_array_index(recorder->tasks, Task, i);
            if (task->variant == variant)
                gather(recorder, note_outcome(recorder, i) ? task : NULL, plan);
        }
    }
}

Recording *recording_make(Pool *pool, const GPtrArray *catalog, const GPtrArray *targets,
                          Schedule schedule, Arena *arena, Diagnostics *diagnostics)
{
    Recording *recording = arena_alloc(arena, Recording, 1);
    *recording = (Recording){arena_list(arena), arena_list(arena), 0};
    g_autoptr(GArray) tasks = tasks_new(catalog, targets);
    Recorder recorder = {recording, arena, diagnostics, pool->scratch.path, tasks, 0, {NULL}};
    for (guint run = 0; run < SAMPLE_RUNS; run++)
        recorder.results[run] = arena_alloc(arena, Result *, tasks->len + 1);
    schedule.data = &recorder;
    schedule.finish = keep_result;
    schedule.outputs = outputs_directory;
    for (; recorder.run < SAMPLE_RUNS && !any_fault(&recorder); recorder.run++) {
        schedule.recording = sample_poison[recorder.run];
        schedule_run(pool, tasks, &schedule);
    }
    if (!pool->interrupt)
        gather_all(&recorder, catalog->pdata[0]);
    return pool->interrupt || diagnostics->count ? NULL : recording;
}
