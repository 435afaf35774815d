#ifdef __SANITIZE_ADDRESS__
// Mesa keeps memory until exit and is unloaded before the leak check, so its blocks belong to no known module.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:<unknown module>\nleak:_dri.so\nleak:libEGL\nleak:libLLVM\n";
}
#endif
