#include "support/files.hpp"

#include <zlib.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "manystar/error.hpp"

namespace manystar::test {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "manystar-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw ResourceError("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::filesystem::path Scratch::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return folder_ / name;
}

std::filesystem::path Scratch::write_gzipped(const std::string& name,
                                             std::string_view bytes) const {
  gzFile file = gzopen((folder_ / name).c_str(), "wb");
  gzfwrite(bytes.data(), 1, bytes.size(), file);
  gzclose(file);
  return folder_ / name;
}

std::string Scratch::read(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  return bytes.str();
}

std::filesystem::path data_folder() {
  const char* folder = std::getenv("MANYSTAR_DATA");
  return folder == nullptr ? "" : folder;
}

std::string input_error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace manystar::test
