#define NESTED 300
