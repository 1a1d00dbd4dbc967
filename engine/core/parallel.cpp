#include "core/parallel.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace fulcrum {

void inParallel(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> threads;
    const std::size_t wanted = std::min<std::size_t>(count, jobs > 0 ? jobs : std::thread::hardware_concurrency());
    while (threads.size() + 1 < wanted) threads.push_back(std::async(std::launch::async, takeTurns));
    takeTurns();
    for (std::future<void>& thread : threads) thread.get();
}

} // namespace fulcrum
