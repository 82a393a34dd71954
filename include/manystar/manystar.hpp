#pragma once

#include "manystar/check.hpp"
#include "manystar/error.hpp"
#include "manystar/field.hpp"
#include "manystar/generate.hpp"
#include "manystar/index.hpp"
#include "manystar/io.hpp"
#include "manystar/names.hpp"
#include "manystar/registry.hpp"
#include "manystar/replanner.hpp"
#include "manystar/solver.hpp"
#include "manystar/state_space.hpp"
