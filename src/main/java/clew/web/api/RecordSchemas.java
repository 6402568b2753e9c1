package clew.web.api;

import clew.web.json.JsonCell;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells the OpenAPI description which fields of a record are always there, and which may be null. */
@Component
class RecordSchemas implements ModelConverter {
    @Override
    @SuppressWarnings("rawtypes") // as the interface declares it
    public @Nullable Schema resolve(AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> described = Json.mapper().constructType(type.getType()).getRawClass();
        if (described == JsonCell.class) {
            Schema<Object> cell = new JsonSchema();
            cell.setTypes(new LinkedHashSet<>(List.of("array", "string")));
            cell.setItems(new IntegerSchema());
            cell.setDescription("[row, column], or a node's name");
            return cell;
        }
        Schema<?> resolved = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        Schema<?> schema = context.getDefinedModels().get(described.getSimpleName());
        if (described.isRecord() && schema != null) {
            for (RecordComponent field : described.getRecordComponents()) {
                describe(field, schema);
            }
        }
        return resolved;
    }

    private static void describe(RecordComponent field, Schema<?> record) {
        Schema<?> property = record.getProperties().get(field.getName());
        boolean leftOutWhenNull = field.getAccessor().isAnnotationPresent(JsonInclude.class)
                || field.getDeclaringRecord().isAnnotationPresent(JsonInclude.class);
        if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            if (record.getRequired() == null || !record.getRequired().contains(field.getName())) {
                record.addRequiredItem(field.getName());
            }
        } else if (!leftOutWhenNull && property != null && property.getEnum() == null) {
            property.addType("null");
        }
    }
}
