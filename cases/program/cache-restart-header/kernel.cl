#include "middle.h"
#include "language/store-value.cl"
