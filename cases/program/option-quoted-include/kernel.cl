#include "value.h"
#include "language/store-value.cl"
