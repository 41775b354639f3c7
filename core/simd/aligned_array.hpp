#pragma once

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <cstddef>
#include <new>

namespace payjump::core {

template <class T>
using AlignedArray = hwy::AlignedFreeUniquePtr<T[]>;

/// `size` copies of `value`, aligned for any vector.
template <class T>
AlignedArray<T> aligned_array(std::size_t size, T value) {
  auto array = hwy::AllocateAligned<T>(size);
  if (!array) throw std::bad_alloc();
  std::fill_n(array.get(), size, value);
  return array;
}

}  // namespace payjump::core
