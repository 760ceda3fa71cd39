// Replaces the global operator new with one that counts. Include it in one source file of an executable.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace auteur {

/// All that this thread has asked for, freed or not. A request for nothing counts as one byte.
inline thread_local std::size_t heap_bytes_taken = 0;

/// The blocks that this thread has taken, less those that it has freed.
inline thread_local std::ptrdiff_t heap_blocks_held = 0;

inline void return_to_heap(void* memory) noexcept {
  if (memory != nullptr) --heap_blocks_held;
  std::free(memory);
}

inline void* take_from_heap(std::size_t bytes, std::size_t alignment = alignof(std::max_align_t)) noexcept {
  heap_bytes_taken += std::max<std::size_t>(bytes, 1);
  ++heap_blocks_held;
  void* memory = std::aligned_alloc(alignment, (bytes / alignment + 1) * alignment);
  if (memory == nullptr) std::abort();
  return memory;
}

}  // namespace auteur

// The sanitizers bring their own of each form, so none can be left to fall back on another. Those that free are kept
// out of line, where the compiler would take them for a mismatch.
// NOLINTBEGIN(misc-definitions-in-headers): a replacement may not be inline.
void* operator new(std::size_t bytes) { return auteur::take_from_heap(bytes); }
void* operator new[](std::size_t bytes) { return auteur::take_from_heap(bytes); }
void* operator new(std::size_t bytes, const std::nothrow_t&) noexcept { return auteur::take_from_heap(bytes); }
void* operator new[](std::size_t bytes, const std::nothrow_t&) noexcept { return auteur::take_from_heap(bytes); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return auteur::take_from_heap(bytes, static_cast<std::size_t>(alignment));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { auteur::return_to_heap(memory); }
[[gnu::noinline]] void operator delete[](void* memory) noexcept { auteur::return_to_heap(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { auteur::return_to_heap(memory); }
[[gnu::noinline]] void operator delete[](void* memory, std::size_t) noexcept { auteur::return_to_heap(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t) noexcept { auteur::return_to_heap(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t, std::align_val_t) noexcept {
  auteur::return_to_heap(memory);
}
// NOLINTEND(misc-definitions-in-headers)
