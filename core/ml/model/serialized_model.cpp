#include "core/ml/model/serialized_model.h"

namespace attrition::ml {

void throwCorruptModel() {
    throw UserError(Message("Models", "The file is damaged: a model in it cannot be read."));
}

} // namespace attrition::ml
