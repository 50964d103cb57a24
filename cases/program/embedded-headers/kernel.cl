#include "config.h"
#include "language/store-value.cl"
