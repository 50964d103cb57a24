/* Loads one driver through the ICD loader, and holds its devices. */
#pragma once

#include "plan/device.h"

/* A device, with a context and a queue that stay warm from its first case on. */
typedef struct {
    cl_platform_id platform;
    cl_device_id device;
    json_t *description;
    cl_context context;
    cl_command_queue queue;
} Session;

/* Returns the sessions, and sets "devices", "library" and perhaps "problem" in `report`. */
GPtrArray *driver_load(const char *library, const char *directory, json_t *report);
/* Creates the context and the queue if need be. On an error, names the call that failed. */
cl_int session_open(Session *session, const char **failed_call);
void session_close(Session *session);
