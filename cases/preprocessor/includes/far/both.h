#define FROM_BOTH 2
