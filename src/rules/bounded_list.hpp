#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace tafl {

/// A list with a known greatest length, which allocates nothing and costs nothing to create.
template <typename T, int Capacity>
class BoundedList {
 public:
  BoundedList() {}  // Not defaulted: that would zero every item under value-initialisation.
  BoundedList(const BoundedList& other) { *this = other; }
  BoundedList& operator=(const BoundedList& other) {
    if (this != &other) std::copy(other.begin(), other.end(), begin());
    size_ = other.size_;
    return *this;
  }
  ~BoundedList() = default;

  void push_back(const T& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  void clear() { size_ = 0; }

  /// Ends the list at `last`, after its items were filtered or written through end().
  void end_at(const T* last) { size_ = static_cast<int>(last - begin()); }

  template <typename Predicate>
  void erase_if(Predicate unwanted) {
    end_at(std::remove_if(begin(), end(), unwanted));
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool contains(const T& item) const {
    // Not std::find, whose unrolled loop costs a call and mispredictions on such short lists.
    bool found = false;
    for (const T& each : *this) found |= each == item;
    return found;
  }

  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T* begin() { return items_.data(); }
  T* end() { return begin() + size_; }
  [[nodiscard]] const T* begin() const { return items_.data(); }
  [[nodiscard]] const T* end() const { return begin() + size_; }

 private:
  int size_ = 0;
  std::array<T, Capacity> items_;
};

}  // namespace tafl
