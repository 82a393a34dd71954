#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace manystar {

/// A file that takes its name only once it is complete, so that a failure harms no earlier one.
/// Devices and pipes are written directly, and an empty name or `-` is standard output.
/// A full disk is a `ResourceError`; any other failure is an `InputError`.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void commit();

 private:
  void open_partial(const std::filesystem::path& path);
  bool name_partial();

  std::string name_;
  std::filesystem::path target_;
  /// Empty while the file has no name.
  std::filesystem::path partial_;
  int descriptor_ = -1;
};

/// Throws the error that suits `code`, an `errno` value.
[[noreturn]] void fail_to_write(std::string_view name, int code);

}  // namespace manystar
