/* The faults that can strike at any call, named by a rule's `at`. */
#pragma once

/* Returns the OpenCL error that the call must give, or 0 to let it through; or never returns. */
int mischief_at(const char *call);
