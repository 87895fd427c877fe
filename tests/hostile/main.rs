//! Hostile input: the fuzz targets' properties on seeded inputs, what fuzzing found, and the limits.

mod limits;
mod properties;
mod seeded;
