// What a Windows program takes from Microsoft's static runtime, so that it links without one.

int main(void);
void exit(int status);

// Type descriptors begin with this address, which matching a handler never reads.
const void *type_info_table __asm__("??_7type_info@@6B@");

void mainCRTStartup(void) { exit(main()); }
