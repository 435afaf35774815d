#include "base/files.hpp"
#include "fuzz/target.hpp"

#include <iostream>

/// write_seeds TARGET FOLDER
int main(int count, char** arguments) try {
    using namespace fairway;
    fuzz::require(count == 3, "a target and a folder are given");
    const std::filesystem::path folder = arguments[2];
    for (int number = 0; const std::string& seed : fuzz::target_named(arguments[1]).seeds()) {
        const Result<void> written = write_file(folder / fmt::format("seed-{}", ++number), as_bytes(seed));
        fuzz::require(written.has_value(), "the folder can be written to");
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "write_seeds: " << error.what() << '\n';
    return 1;
}
