#ifdef __SANITIZE_ADDRESS__
// Mesa keeps memory until the process ends.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:<unknown module>\nleak:_dri.so\nleak:libEGL\nleak:libLLVM\n";
}
#endif
