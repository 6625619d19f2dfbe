const features = import.meta.glob<object>('./*.json', { eager: true, import: 'default' });

export default Object.assign({}, ...Object.values(features));
