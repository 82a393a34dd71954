#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace manystar::test {

/// A folder that is removed with its contents.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path write(const std::string& name, std::string_view bytes) const;
  std::filesystem::path write_gzipped(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

/// The folder of public benchmarks named by MANYSTAR_DATA; empty if that is unset.
std::filesystem::path data_folder();

/// The message of the `InputError` that `action` throws.
std::string input_error_of(const std::function<void()>& action);

}  // namespace manystar::test

#define EXPECT_CONTAINS(text, part) \
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, std::string(part), std::string(text))
