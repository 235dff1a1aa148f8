// Room for a vector's first item inside its owner, which saves a trip to the heap.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace diecast::dice {

template <typename T>
struct Room {
    alignas(T) std::array<std::byte, sizeof(T)> bytes;
};

/// For one vector that only grows, and that does not outlive its room.
template <typename T>
struct RoomAllocator {
    using value_type = T; // NOLINT(readability-identifier-naming): the standard's name.

    Room<T>* room = nullptr;

    /// A copy of the vector has no room.
    RoomAllocator select_on_container_copy_construction() const { return {}; }
    T* allocate(std::size_t count) {
        return count == 1 && room != nullptr ? inside() : std::allocator<T>{}.allocate(count);
    }
    void deallocate(T* items, std::size_t count) {
        if (room == nullptr || items != inside())
            std::allocator<T>{}.deallocate(items, count);
    }
    bool operator==(const RoomAllocator&) const = default;

private:
    T* inside() const { return reinterpret_cast<T*>(room->bytes.data()); }
};

template <typename T>
using RoomyVector = std::vector<T, RoomAllocator<T>>;

} // namespace diecast::dice
