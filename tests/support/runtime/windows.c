// What a Windows program takes from Microsoft's static runtime, so that it links without one.

int main(void);
int puts(const char *text);
void exit(int status);

int _fltused;

// Type descriptors begin with this address, which matching a handler never reads.
const void *type_info_table __asm__("??_7type_info@@6B@");

void __std_terminate(void) {
  puts("terminate");
  exit(3);
}

// Wine grows the stack without being probed.
__asm__(".globl __chkstk\n__chkstk: ret");

void mainCRTStartup(void) { exit(main()); }
