#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

struct gzFile_s;

namespace manystar {

/// The bytes of a file or pipe, gzipped or not. Failures are `InputError`s without the file's name.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);

  /// Reads `size` bytes, or fewer at the end.
  std::size_t read(char* into, std::size_t size);

  /// False if the file is too short for this much content, so that a header lies.
  bool could_hold(std::uint64_t bytes) const { return bytes <= most_content_; }

  /// Lets gzip data grow by this much more, for a grid, which may be all alike but has a known
  /// size.
  void expect(std::uint64_t bytes) { allowance_ += bytes; }

 private:
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
  std::uint64_t most_content_ = UINT64_MAX;
  std::uint64_t allowance_ = std::uint64_t{64} << 20;
  std::uint64_t content_read_ = 0;
};

/// False too where the name is too long or a folder is closed to us, instead of an exception.
bool is_there(const std::filesystem::path& path);

/// In lower case, with the dot, and looking past `.gz`.
std::string format_extension(const std::filesystem::path& path);

}  // namespace manystar
