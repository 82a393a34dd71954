#pragma once

#include <memory>
#include <vector>

#include "field/format.hpp"

namespace manystar {

/// Where one table goes.
class TableOutput {
 public:
  TableOutput(const FieldLayout& layout, std::byte* distances, std::byte* flow)
      : layout_(&layout), distances_(distances), flow_(flow) {}

  /// The table that comes `tables` after this one.
  TableOutput operator+(std::size_t tables) const {
    return {*layout_, distances_ + tables * layout_->table_bytes,
            flow_ + tables * layout_->flow_bytes};
  }

  /// Writes `count` elements from place `first` on, the i-th of which is `length_at(i)`. Returns
  /// whether they fit, for `require_fit`.
  template <class LengthAt>
  [[nodiscard]] bool write(std::size_t first, std::size_t count, const LengthAt& length_at) const {
    return with_element(layout_->type, [&]<class T>(T) {
      T* __restrict elements = reinterpret_cast<T*>(distances_) + first;
      std::uint64_t misfits = 0;
      for (std::size_t i = 0; i < count; ++i)
        misfits |= std::uint64_t{!encode_length(length_at(i), elements[i])};
      return misfits == 0;
    });
  }
  void require_fit(bool fits) const {
    if (!fits) layout_->refuse_misfit();
  }

  FieldType type() const { return layout_->type; }
  std::byte* distances() const { return distances_; }
  bool wants_flow() const { return layout_->flow_bytes != 0; }
  template <class T>
  T* flow() const {
    return reinterpret_cast<T*>(flow_);
  }

 private:
  const FieldLayout* layout_;
  std::byte* distances_;
  std::byte* flow_;
};

/// One thread's workspace.
class FieldSearch {
 public:
  virtual ~FieldSearch() = default;

  /// One table, of the distance to the nearest source. With `alone`, it may use every thread.
  virtual void nearest(std::span<const Node> sources, const TableOutput& table, bool alone) = 0;
  /// A table a goal.
  virtual void each(std::span<const Node> goals, const TableOutput& first, bool alone);

  Totals counts;
};

/// Streams tables piece by piece, dealing the goals of each piece to the threads.
class HostFieldEngine : public FieldEngine {
 public:
  Totals run(std::span<const Node> goals, bool nearest, const FieldConsumer& consume) final;

 protected:
  /// A workspace likes to be given `goals_at_once` goals.
  HostFieldEngine(const Map& map, const FieldOptions& options, std::size_t workspace_bytes,
                  std::size_t goals_at_once = 1);

  virtual std::unique_ptr<FieldSearch> new_search() const = 0;

 private:
  void fill(std::span<const Node> goals, const TableOutput& first);
  FieldSearch& search(std::size_t worker);

  FieldLayout layout_;
  std::size_t goals_at_once_;
  std::vector<std::unique_ptr<FieldSearch>> searches_;
  Buffer<std::byte> distances_;
  Buffer<std::byte> flow_;
};

/// The usual engine: one read-only `Shared`, from which each thread's `Workspace` is made.
template <class Workspace, class Shared>
class SharedFieldEngine final : public HostFieldEngine {
 public:
  SharedFieldEngine(const Map& map, const FieldOptions& options, Shared shared,
                    std::size_t goals_at_once = 1)
      : HostFieldEngine(map, options, Workspace::bytes(shared), goals_at_once),
        shared_(std::move(shared)) {}

 private:
  std::unique_ptr<FieldSearch> new_search() const override {
    return std::make_unique<Workspace>(shared_);
  }

  Shared shared_;
};

}  // namespace manystar
