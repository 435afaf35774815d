// What the address sanitizer must know of a program that loads Mesa. Every program that links the app compiles this.

#ifdef __SANITIZE_ADDRESS__

// Mesa keeps memory until the process ends.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:<unknown module>\nleak:_dri.so\nleak:libEGL\nleak:libLLVM\n";
}

// Mesa's thread-local block comes from the heap. When it happens to start 16 bytes into a page, g++ 12's sanitizer
// takes those bytes for the header that glibc 2.19 wrote there, and the leak check crashes on the range that they name.
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}

#endif
