#include "core/storage/stored_results.h"

#include "core/evaluation/training.h"
#include "core/ml/learners/catalog.h"
#include "core/storage/stored_study.h"

namespace attrition::storage {
namespace {

constexpr QLatin1String serializedModelKey("model");
constexpr QLatin1String finalPipelineKey("final_pipeline");
constexpr QLatin1String foldPipelinesKey("fold_pipelines");
constexpr QLatin1String memberIdsKey("member_ids");
constexpr QLatin1String memberWeightsKey("member_weights");
constexpr QLatin1String modelsKey("models");
constexpr QLatin1String blendKey("blend");
constexpr QLatin1String refitKey("refit");

static_assert(__builtin_structured_binding_size(ml::TrainedModel::Member) == 2, "store the new member");

QCborValue encodePipeline(const ml::Pipeline& pipeline) {
    QCborMap stored = codec::encode(pipeline).toMap();
    stored.insert(serializedModelKey, codec::encode(pipeline.model->serialize()));
    return stored;
}

QCborValue encodeModel(const ml::TrainedModel& model) {
    QCborMap stored = codec::encode(model).toMap();
    stored.insert(finalPipelineKey, model.learner != nullptr ? encodePipeline(model.finalPipeline) : nullptr);
    QCborArray foldPipelines;
    if (const auto folds = model.foldCache->tryGet()) {
        for (const ml::Pipeline& pipeline : *folds) {
            foldPipelines.append(encodePipeline(pipeline));
        }
    }
    stored.insert(foldPipelinesKey, foldPipelines);
    std::vector<std::string> memberIds;
    std::vector<double> weights;
    for (const ml::TrainedModel::Member& member : model.members) {
        memberIds.push_back(member.model->id);
        weights.push_back(member.weight);
    }
    stored.insert(memberIdsKey, codec::encode(memberIds));
    stored.insert(memberWeightsKey, codec::encode(weights));
    return stored;
}

void requireConsistentPreprocessor(const ml::Preprocessor& preprocessor, const ml::Frame& frame) {
    codec::require(preprocessor.layout && preprocessor.columnTransforms.size() == frame.columns.size() &&
                   preprocessor.layout->blocks.size() == frame.columns.size());
    std::size_t features = 0;
    for (std::size_t index = 0; index < preprocessor.columnTransforms.size(); ++index) {
        const ml::FeatureLayout::Block& block = preprocessor.layout->blocks[index];
        const ml::FrameColumn& column = frame.columns[index];
        const std::vector<ml::LevelCode>& codes = preprocessor.columnTransforms[index].codes;
        codec::require(block.firstFeature == features && block.width >= 1);
        codec::require(block.isOneHot
                           ? column.kind != ml::FrameColumn::Kind::Numeric &&
                                 codes.size() == column.levelCount + 2 && block.width <= codes.size() &&
                                 std::ranges::max(codes) <= block.width
                           : block.width == 1);
        features += block.width;
    }
    codec::require(preprocessor.layout->center.size() == features &&
                   preprocessor.layout->scale.size() == features);
}

// Empty if the key is absent.
QCborArray getArray(const QCborValue& stored, QLatin1String key) {
    const QCborValue array = stored[key];
    codec::require(array.isArray() || array.isUndefined());
    return array.toArray();
}

void decodePipelines(const QCborValue& stored, ml::TrainedModel& model, const ml::Experiment& experiment) {
    const auto decodePipeline = [&](const QCborValue& storedPipeline) {
        auto pipeline = codec::decodeAs<ml::Pipeline>(storedPipeline);
        requireConsistentPreprocessor(pipeline.preprocessor, experiment.data->frame);
        pipeline.model =
            model.learner->loadModel(codec::decodeAs<ml::SerializedModel>(storedPipeline[serializedModelKey]),
                                     *pipeline.preprocessor.layout);
        return pipeline;
    };
    model.finalPipeline = decodePipeline(stored[finalPipelineKey]);
    if (const QCborArray storedFolds = getArray(stored, foldPipelinesKey); !storedFolds.isEmpty()) {
        codec::require(storedFolds.size() == experiment.split.foldCount);
        auto folds = std::make_shared<ml::FoldPipelines>();
        for (const QCborValue storedFold : storedFolds) {
            folds->push_back(decodePipeline(storedFold));
        }
        model.foldCache = std::make_shared<ml::FoldPipelineCache>(std::move(folds));
    }
}

// A parameter that the file lacks takes the learner's default.
void addDefaultParameters(ml::TrainedModel& model) {
    const auto defaults = ml::Params::fromDefaults(model.learner->getInfo().params).values;
    model.params.values.insert(defaults.begin(), defaults.end());
    for (ml::CandidateResult& candidate : model.candidates) {
        candidate.params.values.insert(defaults.begin(), defaults.end());
    }
}

// The members of a blend must be in `models` already.
void decodeMembers(const QCborValue& stored, ml::TrainedModel& blend,
                   std::span<const study::ModelPtr> models) {
    const auto memberIds = codec::decodeAs<std::vector<std::string>>(stored[memberIdsKey]);
    const auto weights = codec::decodeAs<std::vector<double>>(stored[memberWeightsKey]);
    codec::require(!memberIds.empty() && memberIds.size() == weights.size());
    for (std::size_t index = 0; index < memberIds.size(); ++index) {
        const auto member = std::ranges::find(models, memberIds[index], &ml::TrainedModel::id);
        codec::require(member != models.end() && (*member)->learner != nullptr);
        blend.members.push_back({*member, weights[index]});
    }
}

study::ModelPtr decodeModel(const QCborValue& stored, const ml::Experiment& experiment,
                            std::span<const study::ModelPtr> earlierModels) {
    auto model = std::make_shared<ml::TrainedModel>(codec::decodeAs<ml::TrainedModel>(stored));
    if (codec::hasValue(stored[finalPipelineKey])) {
        codec::require(!model->id.empty() && getArray(stored, memberIdsKey).isEmpty());
        model->learner = &ml::getLearner(model->id);
        addDefaultParameters(*model);
        decodePipelines(stored, *model, experiment);
    } else {
        codec::require(getArray(stored, foldPipelinesKey).isEmpty());
        decodeMembers(stored, *model, earlierModels);
    }
    const std::size_t rowCount = experiment.data->frame.rowCount;
    codec::require(!model->candidates.empty() && model->heldOutScores.size() == rowCount &&
                   model->getValidationScores().size() == rowCount);
    return model;
}

QCborValue encodeModelWithRefit(const ml::TrainedModel& model, const study::TrainingResult& results) {
    QCborMap stored = encodeModel(model).toMap();
    if (const auto refit = results.refitExperiment ? results.refits.at(model.id)->tryGet() : nullptr) {
        QCborMap storedRefit = codec::encode(*refit).toMap();
        storedRefit.insert(serializedModelKey, encodeModel(*refit->model));
        stored.insert(refitKey, storedRefit);
    }
    return stored;
}

study::ModelPtr decodeModelWithRefit(const QCborValue& stored, study::TrainingResult& results,
                                     const workforce::Workforce& workforce) {
    study::ModelPtr model = decodeModel(stored, results.experiment, results.models);
    if (results.refitExperiment) {
        results.refits[model->id] = std::make_shared<LazyValue<study::Refit>>();
    }
    if (results.refitExperiment && codec::hasValue(stored[refitKey])) {
        std::vector<study::ModelPtr> earlierModels;
        earlierModels.reserve(results.refits.size());
        for (const auto& refit : results.refits | std::views::values) {
            if (const auto built = refit->tryGet()) {
                earlierModels.push_back(built->model);
            }
        }
        auto refit = codec::decodeAs<study::Refit>(stored[refitKey]);
        refit.model =
            decodeModel(stored[refitKey][serializedModelKey], *results.refitExperiment, earlierModels);
        codec::require(refit.model->id == model->id &&
                       refit.currentRisks.size() == workforce.getCurrentEmployeeCount());
        results.refits[model->id] =
            std::make_shared<LazyValue<study::Refit>>(std::make_shared<study::Refit>(std::move(refit)));
    }
    return model;
}

void attachTrainingRows(ml::Experiment& experiment, const study::Study& study) {
    experiment.data = {study.workforce, &study.workforce->trainingRows.data};
    const ml::Split& split = experiment.split;
    codec::require(split.foldCount >= evaluation::minFoldCount &&
                   split.foldCount <= evaluation::maxFoldCount &&
                   split.foldByRow.size() == experiment.data->frame.rowCount);
    codec::require(std::ranges::all_of(split.foldByRow, [&](ml::FoldIndex fold) {
        return fold >= ml::unusedFold && fold < split.foldCount;
    }));
}

} // namespace

QCborValue encodeResults(const study::TrainingResult& results) {
    QCborMap stored = codec::encode(results).toMap();
    // The blend first: once its refit is built, so are those of its members.
    stored.insert(blendKey, results.blend ? encodeModelWithRefit(*results.blend, results) : nullptr);
    QCborArray models;
    for (const study::ModelPtr& model : results.models) {
        models.append(encodeModelWithRefit(*model, results));
    }
    stored.insert(modelsKey, models);
    return stored;
}

study::TrainingResult decodeResults(const QCborValue& stored, const study::Study& study) {
    auto results = codec::decodeAs<study::TrainingResult>(stored);
    attachTrainingRows(results.experiment, study);
    codec::require(results.refitExperiment.has_value() == (study.getForecast() != nullptr));
    if (results.refitExperiment) {
        attachTrainingRows(*results.refitExperiment, study);
    }
    for (const QCborValue model : getArray(stored, modelsKey)) {
        results.models.push_back(decodeModelWithRefit(model, results, *study.workforce));
    }
    codec::require(!results.models.empty() || !results.failures.empty());
    if (codec::hasValue(stored[blendKey])) {
        results.blend = decodeModelWithRefit(stored[blendKey], results, *study.workforce);
    }
    codec::require(!results.recommendedId || results.findModel(*results.recommendedId));
    codec::require(std::ranges::all_of(
        results.tiedModelIds, [&](const std::string& id) { return results.findModel(id) != nullptr; }));
    return results;
}

} // namespace attrition::storage
