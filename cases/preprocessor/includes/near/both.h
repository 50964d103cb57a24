#define FROM_BOTH 1
