#include "app/ui/latest_job.hpp"
#include "support/window_driver.hpp"

#include <semaphore>

namespace fairway::test {
namespace {

using OutOfMemory = WindowTest;

TEST_F(OutOfMemory, AJobFailsAloneAndTheWindowSaysSoAndKeepsTheWork) {
    open("sample:harbour");
    const scenario::Scenario before = edited();
    std::counting_semaphore<2> finished(0);
    app::LatestJob<int> job([&] { finished.release(); });
    job.request([](const std::stop_token&) -> int { throw std::bad_alloc(); });
    finished.acquire();
    EXPECT_EQ(job.take(), std::nullopt);
    EXPECT_TRUE(job.take_failure());

    settle();
    EXPECT_TRUE(shows("fairway ran out of memory"));
    EXPECT_TRUE(edited() == before);

    job.request([](const std::stop_token&) { return 7; });
    finished.acquire();
    EXPECT_EQ(job.take(), 7);
    EXPECT_FALSE(job.take_failure());
}

} // namespace
} // namespace fairway::test
