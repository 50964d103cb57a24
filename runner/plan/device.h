/* What a device says of itself. A description is a JSON object, so it travels from the worker to
 * `devices --json` and to stored runs as it is. */
#pragma once

#include "base/json.h"
#include "plan/plan.h"

typedef enum {
    PROPERTY_TEXT,
    PROPERTY_WORDS, /* text, split at spaces */
    PROPERTY_NUMBER,
    PROPERTY_FLAG,
    PROPERTY_SIZES,
    PROPERTY_FP_CONFIG,
    PROPERTY_DEVICE_TYPE,
    PROPERTY_NAMES,    /* of an array of cl_name_version */
    PROPERTY_VERSIONS, /* likewise */
} PropertyKind;

typedef struct {
    const char *key, *query_name;
    cl_uint query;
    PropertyKind kind;
    guint since; /* the version of OpenCL from which drivers must answer; 0 for an extension's */

} DeviceProperty;

/* Ends with a NULL key. */
extern const DeviceProperty device_properties[];
const DeviceProperty *device_property(const char *key);
bool device_property_is_of_platform(const DeviceProperty *property);

/* The first "1.2" in the text, as 120; 0 when there is none. */
guint version_parse(const char *text);
typedef struct {
    char text[16];
} VersionText;
VersionText version_text(guint version);
/* Whether the driver failed a query that it must answer. That never earns it a skip or a laxer
 * rule. */
bool device_left_unanswered(const json_t *device, const char *key);
bool device_lists(const json_t *device, const char *key, const char *word);
guint64 device_number(const json_t *device, const char *key);
bool device_has_opencl_c(const json_t *device, guint version);
bool device_is_nvidia(const json_t *device);
bool device_is_pocl(const json_t *device);
/* Oclgrind checks every access itself, and reports on standard error. */
bool device_is_oclgrind(const json_t *device);
