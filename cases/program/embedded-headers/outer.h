#include <lib/detail/base.h>

#define VALUE (BASE + 2)
