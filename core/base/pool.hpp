#pragma once

#include <array>
#include <memory>
#include <mutex>

namespace fairway {

/// A `T` that is borrowed from a pool for the life of this object, in whatever state its last user left it. It saves
/// allocating and clearing a search's scratch memory each time. The pool keeps only two, however many threads use it.
template <typename T>
class Pooled {
public:
    Pooled() {
        const std::scoped_lock lock(pool().mutex);
        value_ = pool().count > 0 ? std::move(pool().idle[--pool().count]) : std::make_unique<T>();
    }
    ~Pooled() {
        const std::scoped_lock lock(pool().mutex);
        if (pool().count < pool().idle.size()) {
            pool().idle[pool().count++] = std::move(value_);
        }
    }
    Pooled(const Pooled&) = delete;
    Pooled& operator=(const Pooled&) = delete;

    T& operator*() const { return *value_; }
    T* operator->() const { return value_.get(); }

private:
    struct Pool {
        std::mutex mutex;
        std::array<std::unique_ptr<T>, 2> idle;
        std::size_t count = 0;
    };

    static Pool& pool() {
        static Pool shared;
        return shared;
    }

    std::unique_ptr<T> value_;
};

} // namespace fairway
