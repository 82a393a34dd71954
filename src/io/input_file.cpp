#include "io/input_file.hpp"

#include <zlib.h>

#include <cerrno>
#include <system_error>

#include "io/text.hpp"

namespace manystar {

InputFile::InputFile(const std::filesystem::path& path)
    : file_(gzopen(path.c_str(), "rbe"), gzclose) {
  if (!file_) throw InputError("cannot open it: " + std::generic_category().message(errno));
  gzbuffer(file_.get(), 1U << 16);
  std::error_code not_a_file;
  const std::uint64_t size = std::filesystem::file_size(path, not_a_file);
  constexpr std::uint64_t best_deflate_ratio = 1032;
  if (!not_a_file) most_content_ = gzdirect(file_.get()) != 0 ? size : size * best_deflate_ratio;
}

std::size_t InputFile::read(char* into, std::size_t size) {
  const std::size_t count = gzfread(into, 1, size, file_.get());
  int code = Z_OK;
  gzerror(file_.get(), &code);
  if (code == Z_ERRNO)
    throw InputError("cannot read it: " + std::generic_category().message(errno));
  if (code != Z_OK) throw InputError("its gzip data is damaged or cut short");
  // Real graphs and queries shrink less than twentyfold. A pipe has no offset to judge by.
  constexpr std::uint64_t plausible_ratio = 100;
  content_read_ += count;
  const auto packed = content_read_ > allowance_ ? gzoffset(file_.get()) : -1;
  if (packed >= 0 &&
      (content_read_ - allowance_) / plausible_ratio > static_cast<std::uint64_t>(packed))
    throw InputError(
        "it looks like a gzip bomb, growing over 100 times; if it is genuine, unpack it first");
  return count;
}

bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

std::string format_extension(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".gz" ? lower_case(path.stem().extension().string()) : extension;
}

}  // namespace manystar
