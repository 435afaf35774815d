#include "fuzz/target.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const fairway::fuzz::Target& target = fairway::fuzz::target_named(FAIRWAY_FUZZ_TARGET);
    static_cast<void>(target.exercise(fairway::as_text({data, size})));
    return 0;
}
