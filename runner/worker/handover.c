#include "worker/handover.h"

#include "compare/printed.h"

static const char *handover_path(const Execution *execution)
{
    return arena_printf(execution->arena, "%s/handover.json", execution->directory);
}

bool handover_save(Execution *execution)
{
    json_t *launches = json_array();
    for (guint i = 0; i < execution->printed->len; i++) {
        const Printed *printed = &g_array_index(execution->printed, Printed, i);
        json_array_append_new(launches, json_pack("{s:s, s:b}", "text", printed->text, "any_order",
                                                  printed->any_order));
    }
    g_autoptr(json_t) state =
        json_pack("{s:i, s:o, s:o}", "step", execution->step_index + 1, "result",
                  result_to_json(execution->result), "printed", launches);
    return json_dump_file(state, handover_path(execution), JSON_COMPACT) == 0 ||
           execution_error(execution, "cannot write %s", handover_path(execution));
}

bool handover_load(Execution *execution)
{
    g_autoptr(json_t) state = json_load_file(handover_path(execution), 0, NULL);
    Result *result = result_from_json(json_object_get(state, "result"));
    if (!result)
        return execution_error(execution, "cannot read %s", handover_path(execution));
    result_free(execution->result);
    execution->result = result;
    execution->step_index = json_get_integer(state, "step");
    const json_t *launches = json_object_get(state, "printed");
    for (size_t i = 0; i < json_array_size(launches); i++) {
        const json_t *launch = json_array_get(launches, i);
        Printed printed = {arena_printf(execution->arena, "%s", json_get_text(launch, "text")),
                           json_get_flag(launch, "any_order")};
        g_array_append_val(execution->printed, printed);
        execution->printed_bytes += strlen(printed.text);
    }
    return true;
}
