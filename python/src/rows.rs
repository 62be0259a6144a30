//! Reads a batch's rows where they lie, in numpy's and Arrow's own memory.

use numpy::{PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use sudokulens::report::batch::{Row, Rows};

macro_rules! column {
    ($($variant:ident($integer:ty)),+) => {
        /// Integers, a row a puzzle; or buffers of text, and each row's buffer, start and end.
        #[derive(FromPyObject)]
        pub(crate) enum Column<'py> {
            $($variant(PyReadonlyArray2<'py, $integer>),)+
            Texts(Vec<PyReadonlyArray1<'py, u8>>, PyReadonlyArray2<'py, i64>),
        }

        impl Column<'_> {
            pub(crate) fn rows(&self) -> PyResult<Box<dyn Rows + '_>> {
                Ok(match self {
                    $(Self::$variant(array) => {
                        Box::new(Numbers { values: array.as_slice()?, count: array.shape()[0], width: array.shape()[1] })
                    })+
                    Self::Texts(buffers, spans) => Box::new(Texts {
                        buffers: buffers.iter().map(PyReadonlyArray1::as_slice).collect::<Result<_, _>>()?,
                        spans: spans.as_slice()?.as_chunks().0,
                    }),
                })
            }
        }
    };
}

column!(U8(u8), I64(i64), I32(i32), I8(i8), I16(i16), U16(u16), U32(u32), U64(u64));

struct Numbers<'a, T> {
    values: &'a [T],
    count: usize,
    width: usize,
}

impl<T: Copy + Sync + TryInto<u8>> Rows for Numbers<'_, T> {
    fn count(&self) -> usize {
        self.count
    }

    fn row<'a>(&'a self, index: usize, scratch: &'a mut Vec<u8>) -> Row<'a> {
        scratch.clear();
        let values = &self.values[index * self.width..][..self.width];
        scratch.extend(values.iter().map(|&value| value.try_into().unwrap_or(u8::MAX)));
        Row::Values(scratch)
    }
}

struct Texts<'a> {
    buffers: Vec<&'a [u8]>,
    spans: &'a [[i64; 3]],
}

impl Rows for Texts<'_> {
    fn count(&self) -> usize {
        self.spans.len()
    }

    fn row<'a>(&'a self, index: usize, _: &'a mut Vec<u8>) -> Row<'a> {
        let [buffer, start, end] = self.spans[index].map(|number| number as usize);
        Row::Text(self.buffers.get(buffer).and_then(|buffer| buffer.get(start..end)).unwrap_or_default())
    }
}
