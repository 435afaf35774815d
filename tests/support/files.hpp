#pragma once

#include "support/checking.hpp"

#include <filesystem>
#include <map>

namespace fairway::test {

using Files = std::map<std::string, std::string>;

/// An empty folder that goes away with the test.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::string operator/(const std::string& name) const { return (path_ / name).string(); }

    /// Each returns the path of what it has written.
    std::string write(const std::string& name, std::string_view bytes) const;
    std::string write_folder(const std::string& name, const Files& files) const;
    std::string write_archive(const std::string& name, const Files& files) const;

private:
    std::filesystem::path path_;
};

std::string contents_of(const std::filesystem::path& path);

/// A test that needs the real maps and game data in the folder `FAIRWAY_TEST_DATA`. Without it the test is skipped,
/// except in CI, where it fails.
class WithRealData : public testing::Test {
protected:
    void SetUp() override;
    static std::string data(const std::string& relative);
};

} // namespace fairway::test
